#include "data/text/Csv.h"

#include "chess/notation/Text.h"

#include <csv.h>

namespace sightline {

std::vector<std::string> csvFieldsOf(std::string_view line, char separator) {
    using Fields = std::vector<std::string>;
    constexpr std::size_t usualColumns = 10;
    Fields fields;
    fields.reserve(usualColumns);
    const auto take = [](void* text, std::size_t length, void* into) {
        static_cast<Fields*>(into)->emplace_back(trimmed({static_cast<const char*>(text), length}));
    };
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, line.data(), line.size(), take, nullptr, &fields);
    csv_fini(&parser, take, nullptr, &fields);
    csv_free(&parser);
    return fields;
}

std::string csvFieldFor(std::string_view text) {
    if (text.find_first_of(",\"\r\n") == std::string_view::npos)
        return std::string(text);
    std::string field(csv_write(nullptr, 0, text.data(), text.size()), ' ');
    csv_write(field.data(), field.size(), text.data(), text.size());
    return field;
}

} // namespace sightline
