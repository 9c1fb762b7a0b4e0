#include "teach/coach/Badge.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/Comment.h"

namespace sightline {

std::string nameOf(Praise praise) {
    switch (praise) {
    case Praise::Book: return phrase("Book move");
    case Praise::Best: return phrase("Best move");
    case Praise::Punished: return phrase("Well spotted");
    case Praise::OnlyMove: return phrase("The only good move");
    case Praise::Sacrifice: return phrase("A sound sacrifice");
    case Praise::None: break;
    }
    return {};
}

std::optional<Badge> badgeOf(const Annotation& annotation) {
    for (const Nag nag : annotation.nags) {
        switch (nag) {
        case Nag::Brilliant: return Badge::Brilliant;
        case Nag::Good: return Badge::Good;
        case Nag::Interesting: return Badge::Interesting;
        case Nag::Dubious: return Badge::Inaccuracy;
        case Nag::Mistake: return Badge::Mistake;
        case Nag::Blunder: return Badge::Blunder;
        default: break;
        }
    }
    if (annotation.comment.find("praise=") == std::string::npos)
        return std::nullopt;
    const std::string receipt = commandIn(annotation.comment, "coach");
    if (!receipt.starts_with("praise="))
        return std::nullopt;
    return receipt.starts_with("praise=book") ? Badge::Book : Badge::Best;
}

std::string signOf(Badge badge) {
    constexpr Table<Badge, const char*, 8> signs{{"!!", "!", "★", "≡", "!?", "?!", "?", "??"}};
    return signs[badge];
}

std::uint32_t rgbOf(Badge badge) {
    constexpr Table<Badge, std::uint32_t, 8> colours{
        {0x0b7f7a, 0x2a7d33, 0x2a7d33, 0x86623c, 0x7a4fb3, 0x3873b3, 0xb35c00, 0xc62f2f}};
    return colours[badge];
}

} // namespace sightline
