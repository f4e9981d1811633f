// The names that a C library defines. An array with one of them would clash with its header, or take a function's
// place.
#pragma once

#include <string_view>

namespace cli {

/// Each of these also has forms that end in f and in l.
inline constexpr std::string_view c_mathematics =
    "acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cabs cacos cacosh canonicalize carg casin "
    "casinh catan catanh cbrt ccos ccosh ceil cexp cimag clog compoundn conj copysign cos cosh cospi cpow cproj creal "
    "csin csinh csqrt ctan ctanh erf erfc exp exp10 exp10m1 exp2 exp2m1 expm1 fabs fdim floor fma fmax fmaximum fmin "
    "fminimum fmod frexp fromfp fromfpx gamma hypot ilogb j0 j1 jn ldexp lgamma llogb llrint llround log log10 "
    "log10p1 log1p log2 log2p1 logb logp1 lrint lround modf nan nearbyint nextafter nextdown nexttoward nextup pow "
    "pown powr remainder remquo rint rootn round roundeven rsqrt scalbln scalbn sin sincos sinh sinpi sqrt tan tanh "
    "tanpi tgamma trunc ufromfp ufromfpx y0 y1 yn ";

/// The other functions, objects, types and macros of standard C.
inline constexpr std::string_view c_standard =
    "abort abs aligned_alloc asctime assert at_quick_exit atexit atof atoi atol atoll bsearch btowc c16rtomb c32rtomb "
    "c8rtomb call_once calloc clearerr clock clock_t complex ctime difftime div div_t errno exit fclose feclearexcept "
    "fegetenv fegetexceptflag fegetmode fegetround feholdexcept feof feraiseexcept ferror fesetenv fesetexcept "
    "fesetexceptflag fesetmode fesetround fetestexcept fetestexceptflag feupdateenv fflush fgetc fgetpos fgets fgetwc "
    "fgetws fopen fpclassify fpos_t fprintf fputc fputs fputwc fputws fread free free_aligned_sized free_sized "
    "freopen fscanf fseek fsetpos ftell fwide fwprintf fwrite fwscanf getc getchar getenv gets getwc getwchar gmtime "
    "gmtime_r imaginary imaxabs imaxdiv isalnum isalpha isblank iscntrl isdigit isfinite isgraph isgreater "
    "isgreaterequal isinf isless islessequal islessgreater islower isnan isnormal isprint ispunct isspace isunordered "
    "isupper iswalnum iswalpha iswblank iswcntrl iswctype iswdigit iswgraph iswlower iswprint iswpunct iswspace "
    "iswupper iswxdigit isxdigit jmp_buf labs ldiv llabs lldiv localeconv localtime localtime_r longjmp malloc "
    "math_errhandling mblen mbrlen mbrtoc16 mbrtoc32 mbrtoc8 mbrtowc mbsinit mbsrtowcs mbstowcs mbtowc memalignment "
    "memccpy memchr memcmp memcpy memmove memset memset_explicit mktime noreturn offsetof perror printf ptrdiff_t "
    "putc putchar puts putwc putwchar qsort quick_exit raise rand realloc remove rename rewind scanf setbuf setjmp "
    "setlocale setvbuf signal signbit size_t snprintf sprintf srand sscanf stderr stdin stdout strcat strchr strcmp "
    "strcoll strcpy strcspn strdup strerror strfromd strfromf strfroml strftime strlen strncat strncmp strncpy "
    "strndup strpbrk strrchr strspn strstr strtod strtof strtoimax strtok strtol strtold strtoll strtoul strtoull "
    "strtoumax strxfrm swprintf swscanf system time time_t timegm timespec_get timespec_getres tmpfile tmpnam tolower "
    "toupper towctrans towlower towupper ungetc ungetwc unreachable va_arg va_copy va_end va_list va_start vfprintf "
    "vfscanf vfwprintf vfwscanf vprintf vscanf vsnprintf vsprintf vsscanf vswprintf vswscanf vwprintf vwscanf wcrtomb "
    "wcscat wcschr wcscmp wcscoll wcscpy wcscspn wcsftime wcslen wcsncat wcsncmp wcsncpy wcspbrk wcsrchr wcsrtombs "
    "wcsspn wcsstr wcstod wcstof wcstoimax wcstok wcstol wcstold wcstoll wcstombs wcstoul wcstoull wcstoumax wcsxfrm "
    "wctob wctomb wctrans wctype wmemchr wmemcmp wmemcpy wmemmove wmemset wprintf wscanf BUFSIZ EDOM EILSEQ EOF "
    "ERANGE EXIT_FAILURE EXIT_SUCCESS FILE HUGE_VAL I INFINITY NAN RAND_MAX WEOF ";

/// The commonest names that POSIX adds, which newlib and glibc both have.
inline constexpr std::string_view c_posix =
    "access alarm alloca basename bcmp bcopy brk bzero chdir chmod close creat daylight dirname dup environ fcntl "
    "fdopen ffs fileno fork fstat fsync getline getopt getpid gettimeofday index ioctl isatty kill link lseek mkdir "
    "mmap nice open optarg optind pause pipe poll random read rindex sbrk select signgam sleep stat strcasecmp "
    "strnlen swab sync times timezone truncate tzname tzset unlink usleep wait write ";

} // namespace cli
