#pragma once

#include <QString>

#include <string_view>

namespace sightline {

/// Names a row of the table of menus. Features that must not include each other meet through one.
class ActionId {
public:
    /// Only a literal will do, so no text from outside can become an action.
    consteval ActionId(const char* name) : name_(name) {}

    QString name() const { return QString::fromUtf8(name_.data(), static_cast<qsizetype>(name_.size())); }
    bool operator==(const ActionId& other) const { return name_ == other.name_; }
    bool operator<(const ActionId& other) const { return name_ < other.name_; }

private:
    std::string_view name_;
};

} // namespace sightline
