#pragma once

#include "engine/hosting/ChildProcess.h"
#include "engine/hosting/EngineOption.h"
#include "engine/hosting/SearchRequest.h"
#include "engine/hosting/Thinking.h"

namespace sightline {

/// What an engine says about itself.
struct EngineIdentity {
    QString name;
    EngineProtocol protocol = EngineProtocol::Unknown;
    EngineOptions options;
};

/// The words of one protocol, for one run of an engine. When to say them, and how long to wait for the
/// answer, is for EngineProcess to decide.
class Dialect {
public:
    /// What a line from the engine means.
    struct Reply {
        enum class Kind : std::uint8_t {
            Other,
            Greeted,
            /// All that was sent has been taken in, and no search is running.
            Settled,
            Move,
            Resignation,
            ResultClaim,
            Refusal,
        };
        Kind kind = Kind::Other;
        std::string text;
    };

    struct Abilities {
        bool chess960 = false;
        bool analysis = true;
        /// It can be asked whether it has settled.
        bool barrier = true;
        /// It must answer while it searches, so that silence is a fault.
        bool listensWhileSearching = true;
        /// One process serves for more than one search.
        bool reuse = true;
        /// It may stay silent when greeted.
        bool silentGreeting = false;
        bool castlingRights = true;
    };

    explicit Dialect(ChildProcess& child) : child_(child) {}
    Q_DISABLE_COPY_MOVE(Dialect)
    virtual ~Dialect() = default;

    const EngineIdentity& identity() const { return identity_; }
    virtual Abilities abilities() const = 0;

    /// Makes a request into one that this engine can follow, or says why there is none.
    std::optional<EngineFailure::Kind> fit(SearchRequest& request) const;

    virtual void greet() = 0;
    /// Sends those that the engine has, unless it has the value already. Returns whether any value is new.
    bool changeOptions(const OptionValues& options);
    /// Sets up a search that fits, with the options that it needs. Settled follows.
    void setUp(const SearchRequest& request, bool newGame);
    virtual void go(const SearchRequest& request) = 0;
    /// Asks for the move now.
    virtual void hurry() = 0;
    /// Ends a search whose move is not wanted. Settled follows.
    virtual void abandon() = 0;
    /// Asks for a sign of life.
    virtual void ping() = 0;

    virtual Reply read(const std::string& line) = 0;
    virtual bool mergeThinking(EngineLines& lines, const Position& position, std::string_view output,
                               int wanted) const = 0;

protected:
    virtual void setOption(const EngineOption& option, const QString& value) = 0;
    virtual void prepare(const SearchRequest& request, bool newGame) = 0;

    void send(std::string_view line) { child_.send(line); }
    void identify(EngineProtocol protocol) { identity_.protocol = protocol; }
    void setName(const QString& name) { identity_.name = name.simplified().left(60); }
    void addOption(const std::optional<EngineOption>& option);

private:
    ChildProcess& child_;
    EngineIdentity identity_;
    OptionValues sentOptions_;
};

} // namespace sightline
