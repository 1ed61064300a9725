#![allow(unsafe_code)]

use std::ffi::CStr;

use gridwright_engine::ffi::{gridwright_call, gridwright_close, gridwright_open};

fn call_at(host: u32, request: *const u8, length: usize) -> String {
    // SAFETY: the callers give null, bytes of that length, or a length that is refused unread. A reply
    // ends in a NUL, and is copied before the next call.
    let reply = unsafe { CStr::from_ptr(gridwright_call(host, request.cast(), length)) };
    reply.to_string_lossy().into()
}

fn call(host: u32, request: &[u8]) -> String {
    call_at(host, request.as_ptr(), request.len())
}

#[test]
fn what_c_can_get_wrong_is_an_error() {
    let host = gridwright_open();
    assert!(call_at(host, std::ptr::null(), 7).contains("null pointer"));
    assert!(call_at(host, b"version".as_ptr(), usize::MAX).contains("64 MiB"));
    assert!(call(host, b"load \xff").contains("not UTF-8 after 5 bytes"));
    assert!(call(host, b"version\0").contains(r"version\u0000"));
    assert!(call(host, b"version\r\n").starts_with(r#"{"ok":"#));
    gridwright_close(host);
    gridwright_close(host);
    assert_ne!(gridwright_open(), host);
    for stale in [host, 0, u32::MAX] {
        assert!(call(stale, b"version").contains("stale-handle"));
    }
}

#[test]
fn threads_may_share_a_host() {
    let host = gridwright_open();
    call(host, format!("load {}", crate::EXAMPLE).as_bytes());
    call(host, b"start 1 1 0");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..500 {
                    assert!(call(host, b"tick 2 1").starts_with(r#"{"ok":{"elapsed":"#));
                }
            });
        }
    });
    assert_eq!(call(host, b"tick 2 0"), r#"{"ok":{"elapsed":2000}}"#);
}
