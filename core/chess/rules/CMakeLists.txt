sightline_library(rules HOT
    SOURCES Attacks.cpp Chess960.cpp CouldMate.cpp MoveGen.cpp Perft.cpp Position.cpp Repetition.cpp Setup.cpp Status.cpp
    USES Threads::Threads)
# The attack tables are computed by the compiler.
target_compile_options(sightline_rules PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=100000000>)
