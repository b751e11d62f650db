# The C tests as a user's firmware, on the unpacked download. check.sh sets the variables.
cmake_minimum_required(VERSION 3.21)
project(firmware C)

add_compile_options(${LATE_FLAGS})
add_link_options(${LATE_FLAGS})
add_subdirectory(${DOWNLOAD} gridstep)

add_executable(firmware ${SOURCES} ../board.c stand_ins.c)
target_include_directories(firmware PRIVATE ${HARD_CASES})
target_link_libraries(firmware PRIVATE gridstep)
target_link_options(firmware PRIVATE -T${CMAKE_SOURCE_DIR}/../board.ld -nostartfiles
    -Wl,--gc-sections,--fatal-warnings,-z,noexecstack,--wrap=main,-Map=firmware.map
    -Wl,--defsym=flash_start=${FLASH},--defsym=ram_start=${RAM})
