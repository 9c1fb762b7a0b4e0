sightline_library(sight
    SOURCES Exchange.cpp KingSafety.cpp OutOfReach.cpp Probe.cpp Sight.cpp Verdict.cpp
    USES sightline_rules sightline_notation)
