foreach(part rules notation sight record library game play)
    add_subdirectory(${part})
endforeach()
