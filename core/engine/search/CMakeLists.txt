sightline_library(search HOT
    SOURCES AlphaBeta.cpp Benchmark.cpp Book.cpp Deepening.cpp Endgames.cpp Engine.cpp Evaluation.cpp MovePicker.cpp
        SearchControl.cpp StaticExchange.cpp TranspositionTable.cpp
        people/Blindness.cpp people/Inputs.cpp people/MoveFacts.cpp people/MoveModel.cpp people/Person.cpp
        people/Survey.cpp people/TrainedNetwork.cpp
    USES sightline_parts sightline_rules)

sightline_embed_bytes(sightline_search sightlinePeopleWeights people/weights.bin)
