#pragma once

#include "engine/hosting/Dialect.h"

namespace sightline {

class UciDialect final : public Dialect {
public:
    using Dialect::Dialect;

    Abilities abilities() const override;
    void greet() override;
    void setOption(const EngineOption& option, const QString& value) override;
    void prepare(const SearchRequest& request, bool newGame) override;
    void go(const SearchRequest& request) override;
    void hurry() override { send("stop"); }
    void abandon() override;
    void ping() override;
    Reply read(const std::string& line) override;
    bool mergeThinking(EngineLines& lines, const Position& position, std::string_view output,
                       int wanted) const override {
        return mergeUciThinking(lines, position, output, wanted);
    }

private:
    /// The options whose default the engine gave as "<empty>". For another it might take that for a file's
    /// name.
    QStringList knowEmpty_;
    int unansweredPings_ = 0;
    bool searching_ = false;
    /// "readyok" can come in the middle of a search, so only "bestmove" shows that one has ended.
    bool abandoning_ = false;
};

} // namespace sightline
