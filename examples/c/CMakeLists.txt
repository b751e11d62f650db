# The library target `gridstep`, for add_subdirectory(). It compiles the archive, so it needs Rust.
# From 3.21 on, a variable that the parent has set wins over the defaults below.
cmake_minimum_required(VERSION 3.21)

set(GRIDSTEP_ROWS 20 CACHE STRING "The most rows of a map, 1 to 255")
set(GRIDSTEP_COLS 20 CACHE STRING "The most columns of a map, 1 to 255")
set(GRIDSTEP_OPT_LEVEL s CACHE STRING "s for small code, 3 for fast code")
include(cmake/target.cmake)

find_program(GRIDSTEP_CARGO cargo REQUIRED)
set(dist ${CMAKE_CURRENT_BINARY_DIR}/dist)
set(build ${CMAKE_CURRENT_BINARY_DIR}/build)
set(archive ${dist}/${GRIDSTEP_TARGET}/libgridstep.a)
set(builder_dir ${build}/builder)
if(DEFINED ENV{CARGO_TARGET_DIR})
    set(builder_dir $ENV{CARGO_TARGET_DIR})
endif()

# Cargo cannot use make's job slots.
add_custom_target(gridstep_archive
    COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS
            ${GRIDSTEP_CARGO} run --quiet --manifest-path builder/Cargo.toml
            --target-dir ${builder_dir} -- ${dist} ${build} "${GRIDSTEP_OPT_LEVEL}"
            "${GRIDSTEP_ROWS}" "${GRIDSTEP_COLS}" ${GRIDSTEP_TARGET}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    BYPRODUCTS ${archive} ${dist}/gridstep.h
    VERBATIM)

add_library(gridstep INTERFACE)
target_include_directories(gridstep INTERFACE ${dist})
target_link_libraries(gridstep INTERFACE ${archive})
add_dependencies(gridstep gridstep_archive)
