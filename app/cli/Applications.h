#pragma once

#include "app/cli/Command.h"
#include "engine/hosting/EngineSpec.h"

#include <array>

namespace sightline::cli {

/// Qt's application object, for the few commands that need one: engines need its event loop, and pictures
/// its fonts.
template <class Application>
class ApplicationFor {
public:
    explicit ApplicationFor(const Invocation& invocation) : name_(invocation.program().toLocal8Bit()) {}

private:
    QByteArray name_;
    int argumentCount_ = 1;
    std::array<char*, 1> arguments_{name_.data()};
    Application application_{argumentCount_, arguments_.data()};
};

/// The usual adviser, an installed engine by its name, or any program by its path.
EngineSpec reviewingEngine(const QString& wanted);

} // namespace sightline::cli
