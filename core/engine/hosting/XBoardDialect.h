#pragma once

#include "engine/hosting/Dialect.h"

namespace sightline {

/// Every search starts from "new", so the engine's board can never drift from ours.
class XBoardDialect final : public Dialect {
public:
    using Dialect::Dialect;

    Abilities abilities() const override;
    void greet() override;
    void setOption(const EngineOption& option, const QString& value) override;
    void prepare(const SearchRequest& request, bool newGame) override;
    void go(const SearchRequest& request) override;
    void hurry() override;
    void abandon() override;
    void ping() override;
    Reply read(const std::string& line) override;
    bool mergeThinking(EngineLines& lines, const Position& position, std::string_view output,
                       int wanted) const override;

private:
    bool has(const QString& feature) const { return features_.value(feature) == "1"; }
    void readFeatures(const QString& line);
    bool acceptFeature(const QString& name, const QString& value);
    void sendPosition(const Position& position);
    void sendDepthLimit(std::optional<int> depth);
    void sendMove(Move move, Variant variant);
    Reply readResult(const std::string& line) const;
    bool refusesPosition(const std::string& line) const;

    /// Those that the host obeys, with the specification's defaults.
    QMap<QString, QString> features_{{"analyze", "1"},  {"done", ""},    {"ping", "0"},
                                     {"reuse", "1"},    {"time", "1"},   {"setboard", "0"},
                                     {"usermove", "0"}, {"variants", ""}};
    int lastPing_ = 0;
    bool analysing_ = false;
    bool depthLimited_ = false;
    /// It refused "sd", so it gets the specification's fallback.
    bool lacksSd_ = false;
    Color side_ = Color::White;
    std::vector<std::string> sentMoves_;
};

} // namespace sightline
