#include "chess/pgn/Encoding.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"

#include <QString>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <array>

namespace sightline {
namespace {

using namespace std::string_view_literals;

constexpr QStringConverter::Flags wholeText =
    QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

QString decodedAs(const std::string& name, std::string_view bytes) {
    return QStringDecoder(name.c_str(), wholeText).decode(QByteArrayView(bytes));
}

std::string encodedAs(const std::string& name, const QString& text) {
    return QByteArray(QStringEncoder(name.c_str(), wholeText).encode(text)).toStdString();
}

std::string decodeWordByWord(std::string_view bytes) {
    QStringDecoder western(Encoding::windows1252().name().c_str(), wholeText);
    std::string text;
    while (!bytes.empty()) {
        const std::string_view word(bytes.begin(), std::find_if(bytes.begin() + 1, bytes.end(), isSpace));
        if (isUtf8(word))
            text += word;
        else
            text += QString(western.decode(QByteArrayView(word))).toStdString();
        bytes.remove_prefix(word.size());
    }
    return text;
}

/// PGN is nearly all ASCII, so in UTF-16 every other byte is zero.
std::optional<std::string> unmarkedUtf16(std::string_view sample) {
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < sample.size(); ++at)
        zeros[at % 2] += sample[at] == 0 ? 1 : 0;
    if (std::ranges::max(zeros) <= sample.size() / 4 || std::ranges::min(zeros) > sample.size() / 32)
        return std::nullopt;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

} // namespace

std::optional<Encoding> Encoding::named(std::string_view name) {
    const std::string wanted(trimmed(name));
    const QStringDecoder decoder(wanted.c_str());
    if (wanted.empty() || !decoder.isValid())
        return std::nullopt;
    const std::string known = decoder.name();
    if (known == "UTF-8")
        return Encoding();
    if (known == "UTF-16" || known == "UTF-32")
        return Encoding(known + "LE");
    if (known == "UTF-16LE" || known == "UTF-16BE" || known == "UTF-32LE" || known == "UTF-32BE")
        return Encoding(known);
    // The escape sequence at the end is how ISO 2022 shifts into Japanese.
    constexpr std::string_view signs = "[Aa \"\\\"]\n1. e4+ {~} *\x1B$B";
    if (known == "Locale" || decodedAs(known, signs).toStdString() != signs)
        return std::nullopt;
    return Encoding(known);
}

Encoding Encoding::ofFile(std::string_view start, const Encoding& chosen) {
    constexpr std::pair<std::string_view, std::string_view> marks[] = {
        {"\xEF\xBB\xBF", ""},     {"\xFF\xFE\0\0"sv, "UTF-32LE"}, {"\0\0\xFE\xFF"sv, "UTF-32BE"},
        {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"},
    };
    for (const auto& [mark, name] : marks)
        if (start.starts_with(mark))
            return Encoding(std::string(name));
    const auto wide = unmarkedUtf16(start.substr(0, encodingSample));
    return wide ? Encoding(*wide) : chosen;
}

Encoding Encoding::of(std::string_view bytes) const {
    return isUtf8() && !sightline::isUtf8(bytes) ? windows1252() : *this;
}

std::string Encoding::decode(std::string_view bytes) const {
    if (!isUtf8())
        return decodedAs(name_, bytes).toStdString();
    return sightline::isUtf8(bytes) ? std::string(bytes) : decodeWordByWord(bytes);
}

Expected<std::string, UnfitLetter> Encoding::encode(std::string_view utf8) const {
    if (isUtf8())
        return std::string(utf8);
    const QString text = decodedAs("UTF-8", utf8);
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
        usual.push_back({Encoding::named(name).value(), script});
    return usual;
}

bool isUtf8(std::string_view bytes) {
    return QByteArrayView(bytes).isValidUtf8();
}

bool isCompressed(std::string_view start) {
    for (const std::string_view magic :
         {"\x1F\x8B"sv, "PK\x03\x04"sv, "\3757zXZ"sv, "\x28\xB5\x2F\xFD"sv, "\x50\x2A\x4D\x18"sv})
        if (start.starts_with(magic))
            return true;
    return start.size() > 4 && start.starts_with("BZh") && start.substr(4).starts_with("1AY");
}

} // namespace sightline
