sightline_library(engine
    SOURCES AlphaBeta.cpp Benchmark.cpp Book.cpp Deepening.cpp Endgames.cpp Engine.cpp Evaluation.cpp MovePicker.cpp
        SearchControl.cpp StaticExchange.cpp TranspositionTable.cpp
        people/Blindness.cpp people/Inputs.cpp people/MoveFacts.cpp people/MoveModel.cpp people/Person.cpp
        people/Survey.cpp people/TrainedNetwork.cpp
    USES sightline_rules)

set(weights ${CMAKE_CURRENT_SOURCE_DIR}/people/weights.bin)
set_source_files_properties(people/TrainedNetwork.cpp PROPERTIES
    COMPILE_DEFINITIONS SIGHTLINE_WEIGHTS="${weights}" OBJECT_DEPENDS ${weights} SKIP_UNITY_BUILD_INCLUSION ON)
