# The library target `gridstep`, for add_subdirectory(). It runs the Makefile beside this file.
# From 3.21 on, a variable that the parent has set wins over the defaults below.
cmake_minimum_required(VERSION 3.21)

set(GRIDSTEP_TARGET host CACHE STRING "host, or a Rust target such as thumbv7m-none-eabi")
set(GRIDSTEP_ROWS 20 CACHE STRING "The most rows of a map, 1 to 32")
set(GRIDSTEP_COLS 20 CACHE STRING "The most columns of a map, 1 to 32")
set(GRIDSTEP_OPT_LEVEL s CACHE STRING "s for small code, 3 for fast code")

find_program(GRIDSTEP_MAKE NAMES gmake make)
set(dist ${CMAKE_CURRENT_BINARY_DIR}/dist)
set(archive ${dist}/${GRIDSTEP_TARGET}/libgridstep.a)

add_custom_target(gridstep_archive
    COMMAND ${GRIDSTEP_MAKE} --silent TARGETS=${GRIDSTEP_TARGET}
            ROWS=${GRIDSTEP_ROWS} COLS=${GRIDSTEP_COLS} OPT_LEVEL=${GRIDSTEP_OPT_LEVEL}
            DIST=${dist} BUILD=${CMAKE_CURRENT_BINARY_DIR}/build
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    BYPRODUCTS ${archive} ${dist}/gridstep.h
    VERBATIM)

add_library(gridstep INTERFACE)
target_include_directories(gridstep INTERFACE ${dist})
target_link_libraries(gridstep INTERFACE ${archive})
add_dependencies(gridstep gridstep_archive)
