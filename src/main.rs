/// A build makes millions of small allocations on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// `mi_option_purge_delay` of `mimalloc.h`, which the bindings do not name.
const PURGE_DELAY: libmimalloc_sys::mi_option_t = 15;

fn main() -> std::process::ExitCode {
    // By default, what one stage frees stays with the process for a second, which is most of a build.
    // SAFETY: this only sets a number, and no other thread has started.
    unsafe { libmimalloc_sys::mi_option_set_default(PURGE_DELAY, 10) };
    brownbook::cli::run()
}
