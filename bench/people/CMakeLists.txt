sightline_program(bench-train HOT
    SOURCES Examples.cpp Learner.cpp RatedGames.cpp Train.cpp
    USES sightline_search sightline_pgn)
# It runs only where it is built. The link option also makes tiny numbers zero, instead of slow.
target_compile_options(bench-train PRIVATE -march=native -ffast-math)
target_link_options(bench-train PRIVATE -ffast-math)

sightline_program(bench-people
    SOURCES Likeness.cpp RatedGames.cpp Stockfish.cpp
    USES sightline_search sightline_pgn Qt6::Core)
