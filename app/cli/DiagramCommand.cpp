#include "app/cli/Applications.h"
#include "app/cli/PgnInput.h"
#include "data/platform/Desktop.h"
#include "data/storage/Files.h"
#include "ui/art/Diagram.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace sightline::cli {
namespace {

QByteArray render(const QString& format, const GameRecord& record, NodeId node, Color bottom) {
    Progress unwatched;
    if (format == "gif")
        return gifOf(record, node, bottom, unwatched);
    const Diagram diagram = Diagram::of(record, node, bottom);
    return format == "png" ? diagram.png() : diagram.svg();
}

Exit runDiagram(const Invocation& invocation) {
    constexpr int any = std::numeric_limits<int>::max();
    const QString out = invocation.operand(1);
    const QString format = QFileInfo(out).suffix().toLower();
    if (!QStringList{"png", "svg", "gif"}.contains(format))
        throw Failure{Exit::BadUsage, "the name must end in .png, .svg or .gif", out};
    const auto ply = invocation.numberOption("ply", 0, any);
    const int number = invocation.numberOption("game", 1, any).value_or(1);
    const auto bottom = static_cast<Color>(invocation.choiceOption("bottom", {"white", "black"}));

    PgnInput input(invocation);
    for (int skipped = 1; skipped < number && input.nextChecked();)
        ++skipped;
    const auto game = input.nextRecord();
    if (!game || !game->source.finalPosition)
        throw Failure{Exit::BadInput, QStringLiteral("there is no game %1 to draw").arg(number),
                      input.name()};
    std::vector<NodeId> line = game->record.tree.mainLine();
    if (ply > std::ssize(line))
        throw Failure{Exit::BadInput,
                      QStringLiteral("there is no ply %1: the game has %2").arg(*ply).arg(line.size()),
                      input.name()};
    line.insert(line.begin(), NodeId::Root);

    prepareToDrawUnseen();
    const ApplicationFor<QGuiApplication> application(invocation);
    const QByteArray bytes =
        render(format, game->record, ply ? line[static_cast<std::size_t>(*ply)] : line.back(), bottom);
    if (bytes.isEmpty())
        throw Failure{Exit::BadUsage, "the picture could not be encoded", out};
    writeOutput(out, bytes);
    return input.status();
}

} // namespace

Command diagramCommand() {
    return {"diagram",
            "FILE OUT",
            "Draw a position as OUT.png or OUT.svg, or the game as OUT.gif.",
            {{"ply", "The position after N plies; the last unless given. A GIF ends there.", "N"},
             {"game", "The Nth game of the file; the first unless given.", "N"},
             {"bottom", "white (the default) or black.", "SIDE"}},
            runDiagram};
}

} // namespace sightline::cli
