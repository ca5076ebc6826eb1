//! Numbered tasks on all cores, with results that do not depend on timing.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, mpsc};
use std::thread;

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// How many threads to start beside this one. Asking for the cores takes longer than one small task.
fn helpers(tasks: usize) -> usize {
    if tasks > 1 { tasks.min(*CORES) - 1 } else { 0 }
}

/// Hands the items out in order, until they run out or `work` says `false`.
pub fn each<I: Iterator + Send>(items: I, work: impl Fn(I::Item) -> bool + Sync) {
    let helpers = helpers(items.size_hint().0);
    let items = Mutex::new(items);
    let next = || items.lock().expect("no thread panics in `next`").next();
    let worker = || while next().is_some_and(&work) {};
    thread::scope(|scope| {
        for _ in 0..helpers {
            // Where no more threads are to be had, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// Gives the results of the tasks to `take`, in their order and on this thread, until it wants no more.
///
/// `work` also gets a test of whether its task has become pointless, and says with `Break` that all later
/// ones are.
pub fn in_order<T: Send, B>(
    tasks: usize,
    work: impl Fn(usize, &dyn Fn() -> bool) -> ControlFlow<T, T> + Sync,
    mut take: impl FnMut(T) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(tasks));
    let work_on_next = || {
        let task = Some(next.fetch_add(1, Relaxed)).filter(|&task| task < end.load(Relaxed))?;
        let result = work(task, &|| task >= end.load(Relaxed));
        if result.is_break() {
            end.fetch_min(task + 1, Relaxed);
        }
        let (ControlFlow::Break(result) | ControlFlow::Continue(result)) = result;
        Some((task, result))
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, helpers(tasks)) {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                std::iter::from_fn(work_on_next).try_for_each(|done| sender.send(done)).is_ok()
            });
        }
        let (mut ready, mut taken) = (BTreeMap::new(), 0);
        while let Some((task, result)) =
            receiver.try_recv().ok().or_else(work_on_next).or_else(|| receiver.recv().ok())
        {
            ready.insert(task, result);
            while let Some(result) = ready.remove(&taken).filter(|_| taken < end.load(Relaxed)) {
                take(result).map_break(|reason| (end.store(0, Relaxed), reason).1)?;
                taken += 1;
            }
        }
        ControlFlow::Continue(())
    })
}

/// Gives `take` what `work` makes of each `size` items, in their order and on this thread, until that fails.
pub fn in_chunks<I: Sync, T: Send, E>(
    items: &[I],
    size: usize,
    work: impl Fn(&[I]) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let chunks: Vec<&[I]> = items.chunks(size).collect();
    let work = |task: usize, _: &dyn Fn() -> bool| ControlFlow::Continue(work(chunks[task]));
    let take = |result| take(result).map_or_else(ControlFlow::Break, ControlFlow::Continue);
    in_order(chunks.len(), work, take).break_value().map_or(Ok(()), Err)
}
