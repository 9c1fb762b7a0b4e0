sightline_library(engine
    SOURCES AlphaBeta.cpp Benchmark.cpp Blindness.cpp Book.cpp Deepening.cpp Endgames.cpp Engine.cpp Evaluation.cpp
        MovePicker.cpp SearchControl.cpp StaticExchange.cpp TranspositionTable.cpp
    USES sightline_rules)
