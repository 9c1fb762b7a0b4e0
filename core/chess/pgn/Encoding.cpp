#include "chess/pgn/Encoding.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"

#include <QStringConverter>
#include <QTextCodec>

#include <algorithm>

namespace sightline {
namespace {

/// Windows reads the gaps in its code pages as the control characters of the same numbers, so no byte is
/// lost. ICU does so too, but Qt's own tables do not.
bool mayBeGap(const std::string& name, char16_t number) {
    return number >= 0x80 && number < 0xA0 && name.starts_with("windows-125");
}

// QStringConverter knows code pages only in a Qt that has ICU. QTextCodec brings its own where there is none.
QString decodedAs(const std::string& name, std::string_view bytes) {
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    QString text = QTextCodec::codecForName(name.c_str())
                       ->toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
    for (qsizetype at = 0; at < std::min<qsizetype>(text.size(), std::ssize(bytes)); ++at)
        if (const auto byte = static_cast<unsigned char>(bytes[static_cast<std::size_t>(at)]);
            mayBeGap(name, byte) && text[at] == QChar::ReplacementCharacter)
            text[at] = QChar(byte);
    return text;
}

std::string encodedAs(const std::string& name, const QString& text) {
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    QByteArray bytes = QTextCodec::codecForName(name.c_str())
                           ->fromUnicode(text.data(), static_cast<int>(text.size()), &state);
    for (qsizetype at = 0; at < std::min(text.size(), bytes.size()); ++at)
        if (mayBeGap(name, text[at].unicode()))
            bytes[at] = text[at].toLatin1();
    return bytes.toStdString();
}

} // namespace

std::optional<Encoding> Encoding::named(std::string_view name) {
    const std::string wanted(trimmed(name));
    const QTextCodec* codec = wanted.empty() ? nullptr : QTextCodec::codecForName(wanted.c_str());
    if (codec == nullptr)
        return std::nullopt;
    const std::string known = codec->name().toStdString();
    if (known == "UTF-8")
        return Encoding();
    if (known == "UTF-16" || known == "UTF-32")
        return Encoding(known + "LE");
    if (known == "UTF-16LE" || known == "UTF-16BE" || known == "UTF-32LE" || known == "UTF-32BE")
        return Encoding(known);
    // The escape sequence at the end is how ISO 2022 shifts into Japanese.
    constexpr std::string_view signs = "[Aa \"\\\"]\n1. e4+ {~} *\x1B$B";
    if (decodedAs(known, signs).toStdString() != signs)
        return std::nullopt;
    return Encoding(known);
}

Encoding Encoding::ofFile(std::string_view start, const Encoding& chosen) {
    const auto shown = QStringConverter::encodingForData(QByteArrayView(start), u'[');
    if (!shown)
        return chosen;
    return *shown == QStringConverter::Utf8 ? Encoding()
                                            : Encoding(QStringConverter::nameForEncoding(*shown));
}

Encoding Encoding::of(std::string_view bytes) const {
    return isUtf8() && !sightline::isUtf8(bytes) ? windows1252() : *this;
}

std::string Encoding::decode(std::string_view bytes) const {
    const Encoding readIn = of(bytes);
    return readIn.isUtf8() ? std::string(bytes) : decodedAs(readIn.name_, bytes).toStdString();
}

Expected<std::string, UnfitLetter> Encoding::encode(std::string_view utf8) const {
    if (isUtf8())
        return std::string(utf8);
    const QString text = QString::fromStdString(std::string(utf8));
    std::string bytes = encodedAs(name_, text);
    // A converter may put a look-alike, or nothing, for a letter that it lacks. Reading back shows that too.
    const QString again = decodedAs(name_, bytes);
    if (again == text)
        return bytes;
    const qsizetype same = std::ranges::mismatch(text, again).in1 - text.begin();
    const bool pair = same < text.size() && text[same].isHighSurrogate();
    return UnfitLetter{text.mid(same, pair ? 2 : 1).toStdString()};
}

bool Encoding::endsLetter(std::string_view bytes, std::size_t at) const {
    // Whatever the ASCII byte before was, a letter starts after it.
    std::size_t start = at;
    while (start > 0 && !isAscii(bytes[start - 1]))
        --start;
    return !decodedAs(name_, bytes.substr(start, at + 1 - start)).endsWith(QLatin1Char(bytes[at]));
}

std::vector<EncodingChoice> usualEncodings() {
    const std::pair<std::string_view, std::string> choices[] = {
        {"UTF-8", phrase("Unicode")},
        {"windows-1252", phrase("Western European")},
        {"IBM850", phrase("Western European")},
        {"macintosh", phrase("Western European")},
        {"windows-1250", phrase("Central European")},
        {"ISO-8859-2", phrase("Central European")},
        {"windows-1251", phrase("Cyrillic")},
        {"KOI8-R", phrase("Cyrillic")},
        {"IBM866", phrase("Cyrillic")},
        {"windows-1253", phrase("Greek")},
        {"windows-1254", phrase("Turkish")},
        {"windows-1255", phrase("Hebrew")},
        {"windows-1256", phrase("Arabic")},
        {"windows-1257", phrase("Baltic")},
        {"GBK", phrase("Simplified Chinese")},
        {"Big5", phrase("Traditional Chinese")},
        {"Shift_JIS", phrase("Japanese")},
        {"EUC-KR", phrase("Korean")},
    };
    std::vector<EncodingChoice> usual;
    for (const auto& [name, script] : choices)
        if (const auto encoding = Encoding::named(name))
            usual.push_back({*encoding, script});
    return usual;
}

bool isUtf8(std::string_view bytes) {
    return QByteArrayView(bytes).isValidUtf8();
}

} // namespace sightline
