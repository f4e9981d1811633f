/* The memory of the micro:bit's nRF51822. The MPS2 board has more of each, at the same addresses. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset_handler)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS
{
    .vectors : { LONG(stack_top) KEEP(*(.vectors)) } > FLASH
    .text : { *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    .tables : { KEEP(*(.tables)) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .init_array : { KEEP(*(.init_array*)) } > FLASH

    .data : ALIGN(4) { data_start = .; *(.data .data.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    data_image = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); bss_end = .; } > RAM

    ASSERT(SIZEOF(.init_array) == 0, "the start-up code runs no constructors")
    ASSERT(stack_top - bss_end >= 2048, "too little RAM is left for the stack")
}
