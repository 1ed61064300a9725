//! The exported functions. Hosts are numbers and not pointers, so a stale one is only an error.

use std::cell::RefCell;
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::failure::Failure;
use crate::request::MAX_BYTES;
use crate::{Host, VERSION};

struct Hosts {
    open: Vec<(u32, Arc<Mutex<Host>>)>,
    last_handle: u32,
}

static HOSTS: Mutex<Hosts> = Mutex::new(Hosts { open: Vec::new(), last_handle: 0 });

thread_local! {
    /// The last reply, which the caller may still be reading.
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
}

/// For a call from a destructor that runs after this thread's `REPLY` has gone.
const THREAD_HAS_ENDED: &std::ffi::CStr =
    cr#"{"error":{"code":"internal","message":"the thread has ended"}}"#;

/// The version of the requests and replies.
#[unsafe(no_mangle)]
pub extern "C" fn gridwright_version() -> u32 {
    VERSION
}

/// Makes a host. Returns 0 if the handles have run out.
#[unsafe(no_mangle)]
pub extern "C" fn gridwright_open() -> u32 {
    let mut hosts = lock(&HOSTS);
    let Some(handle) = hosts.last_handle.checked_add(1) else { return 0 };
    hosts.last_handle = handle;
    hosts.open.push((handle, Arc::default()));
    handle
}

/// Frees a host with all that it holds. Any other number is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn gridwright_close(host: u32) {
    lock(&HOSTS).open.retain(|(handle, _)| *handle != host);
}

/// Answers a request with JSON that ends in a NUL, and lasts until this thread's next call.
///
/// # Safety
///
/// `request` must be null, or point to `length` bytes that can be read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridwright_call(
    host: u32,
    request: *const c_char,
    length: usize,
) -> *const c_char {
    let mut reply = if request.is_null() {
        Failure::bad_request("the request is a null pointer").reply()
    } else if length > MAX_BYTES {
        Failure::too_large().reply()
    } else {
        // SAFETY: the caller vouches for the bytes, and their length is below `isize::MAX`.
        let bytes = unsafe { std::slice::from_raw_parts(request.cast::<u8>(), length) };
        guarded(host, |host| host.call(bytes))
    };
    reply.push('\0');
    let keep = |kept: &RefCell<String>| {
        kept.replace(reply);
        kept.borrow().as_ptr().cast()
    };
    REPLY.try_with(keep).unwrap_or(THREAD_HAS_ENDED.as_ptr())
}

/// Room in the module's memory for the next request, since its caller cannot pass a pointer.
/// Returns null if the request is too large.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
pub extern "C" fn gridwright_buffer(length: usize) -> *mut u8 {
    static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());
    if length > MAX_BYTES {
        return std::ptr::null_mut();
    }
    let mut buffer = lock(&BUFFER);
    *buffer = vec![0; length];
    buffer.as_mut_ptr()
}

/// Runs `call` on a host, and catches a panic. That closes the host, since a game in it may have
/// been left in the middle of a move.
fn guarded(handle: u32, call: impl FnOnce(&mut Host) -> String) -> String {
    let found = lock(&HOSTS).open.iter().find(|(open, _)| *open == handle).cloned();
    let Some((_, host)) = found else { return Failure::stale("host", handle).reply() };
    catch_unwind(AssertUnwindSafe(|| call(&mut lock(&host)))).unwrap_or_else(|_| {
        gridwright_close(handle);
        Failure::new("internal", "a bug in Gridwright has closed this host").reply()
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_error_and_closes_only_its_own_host() {
        let broken = gridwright_open();
        let other = gridwright_open();
        assert!(guarded(broken, |_| panic!("a bug")).contains(r#""code":"internal""#));
        assert!(guarded(broken, |host| host.call(b"version")).contains("stale-handle"));
        assert!(guarded(other, |host| host.call(b"version")).starts_with(r#"{"ok":"#));
    }
}
