sightline_library(hosting MOC
    SOURCES
        ChildProcess.cpp Dialect.cpp EditPlan.cpp EngineCatalog.cpp EngineFailure.cpp EngineFile.cpp EngineOption.cpp
        EngineProcess.cpp ProtocolDetector.cpp SearchRequest.cpp SlowStart.cpp Thinking.cpp UciDialect.cpp
        XBoardDialect.cpp
    USES sightline_notation sightline_storage Qt6::Core)
