# Compiled here so that they stay in step with the code; tests/fuzz/run links them with libFuzzer.
foreach(name Epd Fen Pgn San Wire)
    add_library(fuzz_${name} OBJECT ${name}Fuzzer.cpp)
    target_link_libraries(fuzz_${name} PRIVATE sightline_net)
endforeach()
