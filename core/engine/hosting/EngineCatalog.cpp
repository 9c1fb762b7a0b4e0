#include "engine/hosting/EngineCatalog.h"

#include "data/platform/Folders.h"
#include "data/storage/Stored.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace sightline {
namespace {

struct KnownEngine {
    const char* name;
    const char* program;
    const char* arguments = "";
};

constexpr std::array knownEngines{
    KnownEngine{"Stockfish", "stockfish"},
    KnownEngine{"Leela Chess Zero", "lc0"},
    KnownEngine{"Ethereal", "ethereal-chess"},
    KnownEngine{"GNU Chess", "gnuchess", "--uci"}, // its XBoard mode often stalls
    KnownEngine{"Glaurung", "glaurung"},
    KnownEngine{"Toga II", "toga2"},
    KnownEngine{"Crafty", "crafty"},
    KnownEngine{"Phalanx", "phalanx"},
    KnownEngine{"Sjeng", "sjeng"},
    KnownEngine{"HoiChess", "hoichess"},
    KnownEngine{"Fairy-Max", "fairymax"},
};

} // namespace

EngineCatalog::EngineCatalog(Places places, QObject* parent) : QObject(parent), places_(std::move(places)) {}

EngineCatalog::~EngineCatalog() = default;

std::vector<EngineEntry> EngineCatalog::engines() {
    load();
    return entries_;
}

std::optional<EngineEntry> EngineCatalog::find(const QString& name) {
    const EngineEntry* found = entry(name);
    return found ? std::optional(*found) : std::nullopt;
}

std::optional<EngineEntry> EngineCatalog::builtIn() {
    load();
    if (entries_.empty() || entries_.front().origin != EngineEntry::Origin::BuiltIn)
        return std::nullopt;
    return entries_.front();
}

std::optional<EngineEntry> EngineCatalog::analyst() {
    load();
    if (entries_.empty())
        return std::nullopt;
    const auto chosen = std::ranges::find(entries_, true, &EngineEntry::chosenForAnalysis);
    return chosen == entries_.end() ? find("Stockfish").value_or(entries_.front()) : *chosen;
}

void EngineCatalog::setAnalyst(const QString& name) {
    load();
    for (auto* list : {&entries_, &absent_})
        for (EngineEntry& each : *list)
            each.chosenForAnalysis = each.spec.name == name;
    save();
    emit changed();
}

QString EngineCatalog::problem() {
    load();
    return file_ ? file_->problem() : QString();
}

void EngineCatalog::flush() {
    if (file_)
        file_->flush();
}

EngineProcess* EngineCatalog::createProcess(const QString& name, QObject* parent) {
    const auto found = find(name);
    if (!found)
        return nullptr;
    auto* process = new EngineProcess(found->runnable(), parent, deadlines_);
    connect(process, &EngineProcess::ready, this, [this, spec = found->spec](const EngineIdentity& identity) {
        EngineEntry* current = entry(spec.name);
        if (current && current->spec == spec && current->runnable().protocol == EngineProtocol::Unknown) {
            current->detected = identity.protocol;
            save();
        }
    });
    connect(process, &EngineProcess::startingSlowly, this,
            [this, process](bool waiting) { emit startingSlowly(process, waiting); });
    connect(this, &EngineCatalog::buttonPressed, process,
            [process](const QString& engine, const QString& option) {
                if (engine == process->spec().name)
                    process->setOption(option);
            });
    return process;
}

QString EngineCatalog::add(EngineSpec spec) {
    const QFileInfo program(spec.program);
    spec.program = program.absoluteFilePath();
    spec.name = unusedName(spec.name.isEmpty() ? programNameOf(spec.program) : spec.name);
    entries_.push_back({spec, EngineEntry::Origin::Added});
    save();
    emit changed();
    return spec.name;
}

void EngineCatalog::remove(const QString& name) {
    load();
    const auto removable = [&](const EngineEntry& old) {
        return old.spec.name == name && old.origin == EngineEntry::Origin::Added;
    };
    if (std::erase_if(entries_, removable) == 0)
        return;
    save();
    emit changed();
}

void EngineCatalog::configure(const EngineSpec& spec) {
    EngineEntry* found = entry(spec.name);
    if (!found || found->spec == spec)
        return;
    if (found->spec.arguments != spec.arguments || found->spec.protocol != spec.protocol)
        found->detected = EngineProtocol::Unknown;
    const QString program = found->spec.program;
    found->spec = spec;
    found->spec.program = program;
    save();
    emit changed();
}

void EngineCatalog::load() {
    if (std::exchange(loaded_, true))
        return;
    discover();
    if (places_.file.isEmpty())
        return;
    const QFileInfo place(places_.file);
    file_ = std::make_unique<Stored<EngineFile>>(place.path(), place.fileName());
    for (EngineEntry old : (*file_)->entries) {
        EngineEntry* found = entry(old.spec.name);
        if (old.origin == EngineEntry::Origin::Added) {
            old.spec.name = unusedName(old.spec.name);
            entries_.push_back(old);
        } else if (found && found->origin == old.origin) {
            if (std::exchange(old.spec.program, found->spec.program) != found->spec.program)
                old.detected = found->detected;
            *found = old;
        } else {
            absent_.push_back(old);
        }
    }
    stored_ = allEntries();
}

void EngineCatalog::discover() {
    const QString home =
        places_.builtInFolder.isEmpty() ? QCoreApplication::applicationDirPath() : places_.builtInFolder;
    if (const QString program = QStandardPaths::findExecutable("sightline-engine", {home});
        !program.isEmpty())
        entries_.push_back({{"Sightline", program}, EngineEntry::Origin::BuiltIn, EngineProtocol::Uci});

    const QStringList folders = places_.searchFolders ? *places_.searchFolders : engineFolders();
    if (folders.empty())
        return; // findExecutable would take that for PATH
    for (const KnownEngine& known : knownEngines)
        if (const QString program = QStandardPaths::findExecutable(known.program, folders);
            !program.isEmpty())
            entries_.push_back({{known.name, program, QProcess::splitCommand(QString(known.arguments))},
                                EngineEntry::Origin::Installed});
}

EngineEntry* EngineCatalog::entry(const QString& name) {
    load();
    const auto found =
        std::ranges::find(entries_, name, [](const EngineEntry& each) { return each.spec.name; });
    return found == entries_.end() ? nullptr : &*found;
}

QString EngineCatalog::unusedName(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; entry(name) != nullptr; ++number)
        name = QStringLiteral("%1 (%2)").arg(wanted, QString::number(number));
    return name;
}

std::vector<EngineEntry> EngineCatalog::allEntries() const {
    std::vector<EngineEntry> all = entries_;
    all.insert(all.end(), absent_.begin(), absent_.end());
    return all;
}

void EngineCatalog::save() {
    if (!file_)
        return;
    const std::vector<EngineEntry> before = std::exchange(stored_, allEntries());
    file_->change([before, after = stored_](EngineFile& file) { file.apply(before, after); });
}

} // namespace sightline
