#pragma once

#include "engine/hosting/Deadlines.h"
#include "engine/hosting/EngineFile.h"
#include "engine/hosting/EngineProcess.h"

#include <QObject>

#include <memory>

namespace sightline {

template <class T>
class Stored;

/// The engines on this computer, each known by a name of its own. Nothing is read until it is first asked
/// for, and no program is run to find out what it is.
class EngineCatalog : public QObject {
    Q_OBJECT

public:
    struct Places {
        /// Where choices are remembered. If empty, they last only as long as the catalog.
        QString file;
        /// Holds sightline-engine. If empty, the running program's folder.
        QString builtInFolder;
        /// Searched for known engines. If unset, PATH and the folders for games.
        std::optional<QStringList> searchFolders;
    };

    explicit EngineCatalog(Places places, QObject* parent = nullptr);
    ~EngineCatalog() override;

    /// The built-in engine, then the installed ones, then those that the user added. There may be none.
    std::vector<EngineEntry> engines();
    std::optional<EngineEntry> find(const QString& name);
    std::optional<EngineEntry> builtIn();
    /// The engine for analysis, hints, judging and review: the one last chosen, or else Stockfish, or else
    /// the first.
    std::optional<EngineEntry> analyst();
    void setAnalyst(const QString& name);
    /// Why changes are not being saved, or empty.
    QString problem();
    /// Waits for what is being written.
    void flush();

    /// A process for this engine, not yet started, whose protocol will be remembered. Null for an unknown
    /// name.
    EngineProcess* createProcess(const QString& name, QObject* parent);
    void setDeadlines(const Deadlines& deadlines) { deadlines_ = deadlines; }

    /// Returns the name given to it: the spec's or else the program's, numbered if that is taken.
    QString add(EngineSpec spec);
    /// Only what the user added can be removed.
    void remove(const QString& name);
    /// Takes the arguments, protocol, folder and options for the engine of this name.
    void configure(const EngineSpec& spec);

signals:
    /// An engine was added, removed, configured or chosen.
    void changed();
    /// For every process made here: see EngineProcess::startingSlowly.
    void startingSlowly(sightline::EngineProcess* process, bool waiting);
    /// Emit this to press a button among an engine's options, in every process of that engine.
    void buttonPressed(const QString& engine, const QString& option);

private:
    void load();
    void discover();
    EngineEntry* entry(const QString& name);
    QString unusedName(const QString& wanted);
    std::vector<EngineEntry> allEntries() const;
    void save();

    Places places_;
    Deadlines deadlines_;
    bool loaded_ = false;
    std::vector<EngineEntry> entries_;
    /// Remembered for engines that are not installed at present.
    std::vector<EngineEntry> absent_;
    /// As this catalog last read or wrote them.
    std::vector<EngineEntry> stored_;
    /// Null if nothing is remembered.
    std::unique_ptr<Stored<EngineFile>> file_;
};

} // namespace sightline
