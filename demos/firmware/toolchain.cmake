# Arm's GNU toolchain, for a Cortex-M with no operating system. Choose the core with -DCPU=cortex-m4, and
# use its FPU with -DFLOAT_ABI=hard.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CPU cortex-m0 CACHE STRING "The value for -mcpu")
set(FLOAT_ABI soft CACHE STRING "The value for -mfloat-abi")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CPU FLOAT_ABI)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(CMAKE_C_FLAGS_INIT "-mcpu=${CPU} -mthumb -mfloat-abi=${FLOAT_ABI} -ffreestanding -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions -fno-rtti")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostartfiles --specs=nano.specs -Wl,--gc-sections")
