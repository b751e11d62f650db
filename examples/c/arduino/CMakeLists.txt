# The library target `gridstep`, for add_subdirectory(). It picks an archive, and needs no Rust.
cmake_minimum_required(VERSION 3.21)

include(cmake/target.cmake)

set(folder_of_atmega328p atmega328p)
set(folder_of_thumbv6m-none-eabi cortex-m0plus)
set(folder_of_thumbv7m-none-eabi cortex-m3)
set(folder_of_thumbv7em-none-eabihf cortex-m4)
set(folder_of_riscv32imc-unknown-none-elf rv32imc)
set(folder_of_riscv32imafc-unknown-none-elf rv32imafc)
set(folder ${folder_of_${GRIDSTEP_TARGET}})
if(NOT folder)
    message(FATAL_ERROR "This download has no archive for GRIDSTEP_TARGET ${GRIDSTEP_TARGET}. "
        "Name a cross compiler and its flags, or build gridstep from its source.")
endif()

add_library(gridstep INTERFACE)
target_include_directories(gridstep INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/src)
target_link_libraries(gridstep INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/src/${folder}/libgridstep.a)
