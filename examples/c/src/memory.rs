//! The caller's memory. Every pointer is checked here before it is used.

use crate::GRIDSTEP_ABI;
use crate::status::*;
use core::mem::MaybeUninit;

/// What lies in an opaque struct: a value, and a tag that says that it has been initialized.
#[repr(C)]
struct Tagged<T> {
    tag: u32,
    value: T,
}

/// The words of an opaque struct that holds a `T`. Any `malloc` aligns a word.
pub(crate) const fn words_for<T>() -> usize {
    size_of::<Tagged<T>>().div_ceil(size_of::<usize>())
}

/// A struct that C allocates and only Rust looks into.
pub(crate) trait Opaque: Sized {
    type Value;

    /// A letter that no other opaque struct has.
    const KIND: u8;

    /// Turns all zero bytes into a new value, in place: some are larger than the stack of a small
    /// chip. The library promises that a new solver is those bytes.
    fn finish_new(_zeroed: &mut Self::Value) {}
}

/// Makes `$name`, an array of `$words` words, the home of a `$value`. The struct itself must be
/// written out, since cbindgen expands no macro.
macro_rules! opaque {
    ($name:ident[$words:ident] = $value:ty, $kind:literal $(, $finish_new:ident)?) => {
        const $words: usize = $crate::memory::words_for::<$value>();

        #[cfg(feature = "archive")]
        $crate::archive::tell_the_header!($words = $words,);

        impl $crate::memory::Opaque for $name {
            type Value = $value;
            const KIND: u8 = $kind;

            $(fn finish_new(zeroed: &mut $value) {
                $finish_new(zeroed)
            })?
        }
    };
}
pub(crate) use opaque;

/// Neither zeroed nor painted memory looks like this, nor a struct of another kind or build.
const fn tag<T: Opaque>() -> u32 {
    let build = GRIDSTEP_ABI.wrapping_mul(0x9E37_79B9) ^ size_of::<T>() as u32;
    build << 8 | T::KIND as u32
}

fn tagged<T: Opaque>(pointer: *const T) -> *mut Tagged<T::Value> {
    const {
        assert!(align_of::<T>() == align_of::<usize>());
        assert!(size_of::<T>() >= size_of::<Tagged<T::Value>>());
        assert!(
            align_of::<T>() >= align_of::<Tagged<T::Value>>(),
            "a stored 64-bit field would need more alignment than a chip's malloc gives"
        );
    }
    pointer.cast_mut().cast()
}

fn check<T>(pointer: *const T) -> Outcome {
    if pointer.is_null() || !pointer.is_aligned() {
        return Err(Stop(GRIDSTEP_ERROR_BAD_POINTER));
    }
    Ok(())
}

/// Initializes the struct, if the caller's header agrees with this build on its size.
pub(crate) unsafe fn init<T: Opaque>(pointer: *mut T, size: usize, abi: u32) -> gridstep_status {
    status(|| {
        check(pointer)?;
        let tagged = tagged(pointer);
        if size != size_of::<T>() || abi != GRIDSTEP_ABI {
            return Err(Stop(GRIDSTEP_ERROR_HEADER_MISMATCH));
        }
        // SAFETY: the pointer is checked, and the caller has just vouched for the size.
        unsafe {
            write_zeroed(&raw mut (*tagged).value);
            T::finish_new(&mut (*tagged).value);
            (&raw mut (*tagged).tag).write(tag::<T>());
        }
        Ok(())
    })
}

pub(crate) unsafe fn write_zeroed<T>(value: *mut T) {
    // SAFETY: the compiler refuses this constant if zeros are no valid `T`.
    unsafe {
        const { core::mem::forget(core::mem::zeroed::<T>()) };
        value.write_bytes(0, 1);
    }
}

/// A pointer to a valid value. Until the tag matches, no other byte is touched.
#[inline(always)]
unsafe fn initialized<T: Opaque>(pointer: *const T) -> Outcome<*mut T::Value> {
    unsafe {
        check_tag(pointer.cast(), tag::<T>())?;
        // SAFETY: only `init` writes this tag, into a struct of the right size.
        Ok(&raw mut (*tagged(pointer)).value)
    }
}

/// One copy serves every struct.
#[inline(never)]
unsafe fn check_tag(pointer: *const usize, tag: u32) -> Outcome {
    check(pointer)?;
    // SAFETY: the pointer is checked. C may never have written the tag, so the read is volatile:
    // it gets whatever bits are there, and the compiler assumes nothing of them.
    if unsafe { pointer.cast::<u32>().read_volatile() } != tag {
        return Err(Stop(GRIDSTEP_ERROR_NOT_INITIALIZED));
    }
    Ok(())
}

pub(crate) unsafe fn open<'a, T: Opaque>(pointer: *const T) -> Outcome<&'a T::Value> {
    // SAFETY: the value is valid, and nothing else uses it during the call.
    unsafe { Ok(&*initialized(pointer)?) }
}

pub(crate) unsafe fn open_mut<'a, T: Opaque>(pointer: *mut T) -> Outcome<&'a mut T::Value> {
    // SAFETY: as in `open`. A function that takes two of one kind checks that they lie apart.
    unsafe { Ok(&mut *initialized(pointer)?) }
}

/// A plain struct to read.
pub(crate) unsafe fn input<'a, T>(pointer: *const T) -> Outcome<&'a T> {
    check(pointer)?;
    // SAFETY: the pointer is checked, and such structs hold only integers.
    Ok(unsafe { &*pointer })
}

/// Fails if an array that is read and one that is written share a byte.
pub(crate) fn check_apart<A, B>(read: (*const A, usize), written: (*mut B, usize)) -> Outcome {
    let span =
        |start: usize, count: usize, size| start..start.saturating_add(count.saturating_mul(size));
    let read = span(read.0.addr(), read.1, size_of::<A>());
    let written = span(written.0.addr(), written.1, size_of::<B>());
    let are_apart = read.start.max(written.start) >= read.end.min(written.end);
    are_apart
        .then_some(())
        .ok_or(Stop(GRIDSTEP_ERROR_BAD_POINTER))
}

/// A place for one result.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T) -> Outcome<&'a mut MaybeUninit<T>> {
    check(pointer)?;
    // SAFETY: the pointer is checked, and `MaybeUninit` asks nothing of the bytes there.
    Ok(unsafe { &mut *pointer.cast() })
}

/// Stores both results or neither. The two places may be one.
#[inline(always)]
pub(crate) unsafe fn output_pair<T>(places: (*mut T, *mut T), values: (T, T)) -> Outcome {
    unsafe {
        check(places.1)?;
        output(places.0)?.write(values.0);
        output(places.1)?.write(values.1);
    }
    Ok(())
}

/// Stores one result, unless the caller has passed null to do without it.
pub(crate) unsafe fn optional_output<T: 'static>(pointer: *mut T) -> Outcome<impl FnOnce(T)> {
    let place = (!pointer.is_null())
        .then(|| unsafe { output(pointer) })
        .transpose()?;
    Ok(|value| {
        if let Some(place) = place {
            place.write(value);
        }
    })
}

/// An array to read. An empty one may be null.
pub(crate) unsafe fn array<'a, T>(pointer: *const T, length: usize) -> Outcome<&'a [T]> {
    let pointer = checked_array(pointer, length)?;
    // SAFETY: the pointer is checked, and the caller vouches for the length.
    Ok(unsafe { core::slice::from_raw_parts(pointer, length) })
}

/// The first `length` bytes of a buffer, if it has as many. Rust needs them to hold something.
pub(crate) unsafe fn zeroed_bytes<'a>(
    pointer: *mut u8,
    capacity: usize,
    length: usize,
) -> Outcome<Option<&'a mut [u8]>> {
    let pointer = checked_array(pointer, capacity)?;
    // SAFETY: as in `array`.
    Ok((length <= capacity).then(|| unsafe {
        pointer.write_bytes(0, length);
        core::slice::from_raw_parts_mut(pointer, length)
    }))
}

fn checked_array<T>(pointer: *const T, length: usize) -> Outcome<*mut T> {
    if length == 0 {
        return Ok(core::ptr::dangling_mut());
    }
    check(pointer)?;
    // No array is this long: it is a negative number, cast to `size_t`.
    if length > const { isize::MAX as usize / size_of::<T>() } {
        return Err(Stop(GRIDSTEP_ERROR_BAD_POINTER));
    }
    Ok(pointer.cast_mut())
}

/// An array to fill. It counts every item, and keeps those that fit.
pub(crate) struct Buffer<'a, T> {
    slots: &'a mut [MaybeUninit<T>],
    length: &'a mut usize,
}

impl<T> Buffer<'_, T> {
    pub(crate) unsafe fn new(items: *mut T, capacity: usize, length: *mut usize) -> Outcome<Self> {
        let items = checked_array(items, capacity)?;
        // SAFETY: as in `array` and `output`.
        unsafe {
            Ok(Self {
                slots: core::slice::from_raw_parts_mut(items.cast(), capacity),
                length: output(length)?.write(0),
            })
        }
    }

    pub(crate) fn push(&mut self, item: T) {
        if let Some(slot) = self.slots.get_mut(*self.length) {
            slot.write(item);
        }
        *self.length += 1;
    }

    /// Pushes an item that must come last even if others are cut off for it.
    #[cfg(not(target_arch = "avr"))]
    pub(crate) fn push_last(&mut self, item: T) {
        if let Some(slot) = self.slots.iter_mut().take(*self.length + 1).next_back() {
            slot.write(item);
        }
        *self.length += 1;
    }

    /// Pushes all that `next` gives. After an error, the length is 0.
    pub(crate) fn fill(&mut self, mut next: impl FnMut() -> Outcome<Option<T>>) -> Outcome {
        while let Some(item) = next().inspect_err(|_| *self.length = 0)? {
            self.push(item);
        }
        Ok(())
    }

    /// Fails if an item did not fit.
    pub(crate) fn finish(self) -> Outcome {
        if *self.length > self.slots.len() {
            return Err(Stop(GRIDSTEP_ERROR_BUFFER_TOO_SHORT));
        }
        Ok(())
    }
}
