#!/usr/bin/env bash
# riscv.sh HOST_PROGRAM: RV32, whose toolchain has no C++ library, prints the bits that the host does.
source "$(dirname "$0")/arm.sh"

"$1" >wanted
quietly riscv64-unknown-elf-g++ -std=c++20 -fno-exceptions -fno-rtti -I"$root/include" -march=rv32imac -mabi=ilp32 -O1 --specs=picolibc.specs \
    -c "$here/same_bits.cpp" "$here/host_console.cpp"
quietly riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 --specs=picolibc.specs --oslib=semihost --crt0=semihost \
    -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=0x200000,--defsym=__ram=0x80200000,--defsym=__ram_size=0x200000 \
    -Wl,--defsym=__stack_size=0x4000 same_bits.o host_console.o -o rv32.elf
timeout 60 qemu-system-riscv32 -M virt -bios none -nographic -nic none -semihosting -kernel rv32.elf 2>&1 </dev/null |
    tr -d '\r' | diff wanted - || fail RV32
