sightline_library(sight HOT
    SOURCES Danger.cpp DangerWords.cpp Inquiry.cpp KingSafety.cpp NoWayOut.cpp OutOfReach.cpp Probe.cpp Sight.cpp
        SquareWords.cpp ThreatMap.cpp Verdict.cpp
    USES sightline_tactics sightline_notation)
