//! Zeroed memory for tables that are read at random.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

use bytemuck::Pod;

use crate::watch::Halt;

#[derive(Clone, Copy)]
pub enum PageSource {
    Heap,
    /// Huge pages where the system has them, which save a page walk on nearly every lookup.
    #[cfg(not(target_family = "wasm"))]
    System,
}

/// A slice of items that start as zeros.
pub struct Pages<T> {
    block: Block,
    items: PhantomData<T>,
}

enum Block {
    /// The units are wide so that they are aligned for any item. The number is the length in bytes.
    Heap(Box<[u128]>, usize),
    #[cfg(not(target_family = "wasm"))]
    Mapped(memmap2::MmapMut),
}

impl<T: Pod> Pages<T> {
    pub(super) fn zeroed(source: PageSource, len: usize) -> Result<Pages<T>, Halt> {
        let bytes = len.saturating_mul(size_of::<T>());
        let block = match source {
            PageSource::Heap => {
                let units = bytemuck::try_zeroed_slice_box(bytes.div_ceil(size_of::<u128>()));
                Block::Heap(units.map_err(|()| Halt::NoMemory(bytes))?, bytes)
            }
            #[cfg(not(target_family = "wasm"))]
            PageSource::System => {
                let memory = memmap2::MmapMut::map_anon(bytes).map_err(|_| Halt::NoMemory(bytes))?;
                // This is only advice: ordinary pages work too.
                #[cfg(target_os = "linux")]
                let _ = memory.advise(memmap2::Advice::HugePage);
                Block::Mapped(memory)
            }
        };
        Ok(Pages { block, items: PhantomData })
    }
}

impl Pages<u64> {
    /// The words, for several threads to change at once.
    #[allow(unsafe_code)]
    pub fn shared(&mut self) -> &[AtomicU64] {
        let start = self.as_mut_ptr().cast::<AtomicU64>();
        assert!(start.is_aligned());
        // SAFETY: `AtomicU64` has the size and the valid bits of `u64`, the start is aligned for it, and the
        // exclusive borrow keeps every other access away.
        unsafe { std::slice::from_raw_parts(start, self.len()) }
    }
}

/// Starts to bring an item into the cache, where the processor has an instruction for that.
///
/// On x86-64 it asks only for the second level, which can wait for about twice as many lines at once as the first.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(items: &[T], place: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction, which is only a hint and never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch(
            items.as_ptr().wrapping_add(place).cast(),
            std::arch::x86_64::_MM_HINT_T1,
        );
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: likewise. It is assembly because its intrinsic is not stable.
    unsafe {
        let address = items.as_ptr().wrapping_add(place);
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}

/// Does for a whole batch what [`prefetch`] cannot in WebAssembly, and nothing elsewhere.
///
/// It reads the items in a loop that does nothing else, so the processor waits for dozens of them at once. Where each
/// is used as soon as it is read, the same lookups take nearly three times as long.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub fn preload(batch: &[u64], read: impl Fn(u64) -> u64) {
    if cfg!(target_family = "wasm") {
        let mut mixture = 0;
        for &wanted in batch {
            mixture ^= read(wanted);
        }
        std::hint::black_box(mixture);
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(match &self.block {
            Block::Heap(units, bytes) => &bytemuck::cast_slice::<u128, u8>(units)[..*bytes],
            #[cfg(not(target_family = "wasm"))]
            Block::Mapped(memory) => memory,
        })
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(match &mut self.block {
            Block::Heap(units, bytes) => &mut bytemuck::cast_slice_mut::<u128, u8>(units)[..*bytes],
            #[cfg(not(target_family = "wasm"))]
            Block::Mapped(memory) => memory,
        })
    }
}
