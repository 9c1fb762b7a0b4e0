#pragma once

#include "chess/pgn/Nag.h"
#include "chess/pgn/Outcome.h"

namespace sightline {

struct PgnToken {
    enum class Kind : std::uint8_t {
        End,
        Tag,
        Comment,
        OpenVariation,
        CloseVariation,
        Number,
        Word,
        Glyph,
        Termination,
        SpareBracket, ///< "}" or "]"
        BrokenTag,
        UnclosedComment,
    };

    Kind kind = Kind::End;
    /// A tag that had a slip in it. Its name, too, is valid only until the next token.
    bool mended = false;
    Nag nag{};
    Result result = Result::Unknown;
    int number = 0;
    int dots = 0;
    /// The token as written, or a tag's value, or a comment's inside. Valid until the next token is read.
    std::string_view text;
    std::string_view tagName;
    std::size_t offset = 0;
};

} // namespace sightline
