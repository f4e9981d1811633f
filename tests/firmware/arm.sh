# Sourced by the firmware tests: building for a Cortex-M, and running on QEMU.
source "$(dirname "${BASH_SOURCE[0]}")/../support/shell.sh"

here=$root/tests/firmware
demo=$root/demos/firmware
linker_script=$demo/image.ld
m0=(-mcpu=cortex-m0 -mthumb)
freestanding=(-std=c++20 -ffreestanding -fno-exceptions -fno-rtti -I"$root/include" -I"$demo")

# arm_cxx ARGUMENTS...: the compiler must succeed and say nothing, not even a note.
arm_cxx() {
    quietly arm-none-eabi-g++ "${freestanding[@]}" "$@"
    [[ ! -s log ]] || fail "$(cat log)"
}

# image ELF ARGUMENTS...: links sources that define run() with the demo's start-up code.
image() {
    arm_cxx -o "$@" "$demo/startup.cpp" "$here/semihosting.cpp" -T "$linker_script" -nostartfiles --specs=nano.specs \
        -ffunction-sections -fdata-sections -Wl,--gc-sections
}

# boot MACHINE ELF [QEMU ARGUMENTS...]
boot() {
    timeout 60 qemu-system-arm -M "$1" -nographic -nic none -semihosting -kernel "${@:2}" 2>&1 </dev/null |
        sed "/ has no peer$/d" # the MPS2 board has an Ethernet chip, and QEMU warns that it is unplugged
}

# bytes_in FILE REGEX: the size of the sections whose names match.
bytes_in() {
    arm-none-eabi-size -A "$1" | awk -v names="$2" '$1 ~ names { sum += $2 } END { print sum + 0 }'
}

# Heap, exception and soft-float routines, linked or wanted.
heavy_routines() {
    arm-none-eabi-nm "$1" | grep -cE 'malloc|sbrk|_Zn[wa]|_Zd[la]|__cxa_|_Unwind|__gxx|__aeabi_(c?[df]|u?[il]2[df])|[sd]f[23]$' || true
}
