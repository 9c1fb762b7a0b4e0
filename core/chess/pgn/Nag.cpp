#include "chess/pgn/Nag.h"

namespace sightline {
namespace {

// The first sign of each glyph is the one shown.
constexpr NagSign signs[] = {
    {"!", Nag{1}},    {"?", Nag{2}},    {"!!", Nag{3}},  {"??", Nag{4}},   {"!?", Nag{5}},  {"?!", Nag{6}},
    {"□", Nag{7}},    {"=", Nag{10}},   {"∞", Nag{13}},  {"~", Nag{13}},   {"+=", Nag{14}}, {"⩲", Nag{14}},
    {"+/=", Nag{14}}, {"=+", Nag{15}},  {"⩱", Nag{15}},  {"=/+", Nag{15}}, {"±", Nag{16}},  {"+/-", Nag{16}},
    {"∓", Nag{17}},   {"-/+", Nag{17}}, {"+−", Nag{18}}, {"+-", Nag{18}},  {"−+", Nag{19}}, {"-+", Nag{19}},
    {"+--", Nag{20}}, {"--+", Nag{21}}, {"⨀", Nag{22}},  {"⟳", Nag{32}},   {"↑", Nag{36}},  {"→", Nag{40}},
    {"=/∞", Nag{44}}, {"⇆", Nag{132}},  {"∆", Nag{140}}, {"Δ", Nag{140}},  {"⌓", Nag{142}},
};

} // namespace

std::string signOf(Nag nag) {
    for (const NagSign& known : signs)
        if (known.nag == nag)
            return std::string(known.sign);
    return '$' + std::to_string(static_cast<int>(nag));
}

std::optional<NagSign> leadingSign(std::string_view text) {
    std::optional<NagSign> longest;
    for (const NagSign& known : signs)
        if (text.starts_with(known.sign) && (!longest || known.sign.size() > longest->sign.size()))
            longest = known;
    return longest;
}

} // namespace sightline
