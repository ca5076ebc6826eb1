//! Numbered tasks on all cores, with results that do not depend on timing.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::thread;

use super::Halt;

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Hands the items out in order, until they run out or `work` says `false`.
pub fn each<I: Iterator + Send>(items: I, work: impl Fn(I::Item) -> bool + Sync) {
    let threads = items.size_hint().0.min(*CORES);
    let items = Mutex::new(items);
    let next = || items.lock().expect("no thread panics in `next`").next();
    let worker = || while next().is_some_and(&work) {};
    thread::scope(|scope| {
        for _ in 1..threads {
            // Where no more threads are to be had, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// What the lowest-numbered task finds.
///
/// A task is also given a test of whether an earlier one has made it pointless.
pub fn first<T: Send>(
    tasks: usize,
    work: impl Fn(usize, &dyn Fn() -> bool) -> Result<Option<T>, Halt> + Sync,
) -> Result<Option<T>, Halt> {
    let earliest = AtomicUsize::new(usize::MAX);
    let results = Mutex::new(Vec::new());
    each(0..tasks, |task| {
        let pointless = || earliest.load(Relaxed) < task;
        if let Some(result) = if pointless() { None } else { work(task, &pointless).transpose() } {
            earliest.fetch_min(task, Relaxed);
            results.lock().expect("no thread panics in `push`").push((task, result));
        }
        earliest.load(Relaxed) == usize::MAX
    });
    let results = results.into_inner().expect("no thread panics in `push`");
    results.into_iter().min_by_key(|(task, _)| *task).map(|(_, result)| result).transpose()
}
