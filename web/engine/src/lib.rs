//! The cube library, compiled for the web page. It runs in a worker, takes requests, and sends events.
//!
//! Both are JSON. `protocol` defines them, and `web/types` declares the same types for the page.

#![cfg(target_family = "wasm")]

mod browser;
mod engine;
mod journals;
mod printer;
mod protocol;
mod watcher;

use std::cell::RefCell;

use engine::Engine;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

/// Makes room for a request of `length` bytes, and gives the address to which the worker should copy it.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

/// Carries out that request. The worker sends no other until this returns.
#[unsafe(no_mangle)]
pub extern "C" fn serve() {
    let request = serde_json::from_slice(&REQUEST.take()).expect("the page sends only valid requests");
    ENGINE.with_borrow_mut(|engine| engine.serve(request));
}
