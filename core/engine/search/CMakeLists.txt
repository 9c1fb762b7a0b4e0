sightline_library(search HOT
    SOURCES AlphaBeta.cpp Benchmark.cpp Book.cpp Deepening.cpp Endgames.cpp Engine.cpp Evaluation.cpp MovePicker.cpp
        SearchControl.cpp StaticExchange.cpp TranspositionTable.cpp
        people/Blindness.cpp people/Inputs.cpp people/MoveFacts.cpp people/MoveModel.cpp people/Person.cpp
        people/Survey.cpp people/TrainedNetwork.cpp
    USES sightline_rules)

set(weights ${CMAKE_CURRENT_SOURCE_DIR}/people/weights.bin)
# A compiler cache cannot see what the assembler reads, so the command names the weights' hash.
file(MD5 ${weights} weights_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
set_source_files_properties(people/TrainedNetwork.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "SIGHTLINE_WEIGHTS=\"${weights}\";SIGHTLINE_WEIGHTS_HASH=\"${weights_hash}\"")
