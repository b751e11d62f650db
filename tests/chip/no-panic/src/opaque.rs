//! Arguments that the compiler knows nothing about, and calls of the standard traits.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::{Hash, Hasher};
use core::hint::black_box;

/// Any sequence at all.
pub type Endless<T> = core::iter::FromFn<fn() -> Option<T>>;

/// Any value at all. For a solver, that is any state that its fields can hold.
pub fn any<T>() -> T {
    // SAFETY: this firmware is never run.
    unsafe { black_box(core::ptr::dangling::<T>()).read() }
}

/// Makes the compiler work a value out.
pub fn keep<T>(value: T) {
    black_box(value);
}

pub fn debug<T: Debug>() {
    keep(<T as Debug>::fmt(any(), any()));
}

pub fn display<T: Display>() {
    keep(<T as Display>::fmt(any(), any()));
}

pub fn clone<T: Clone + Debug>() {
    debug::<T>();
    keep(T::clone(any()));
}

pub fn equal<T: Clone + Debug + Eq>() {
    clone::<T>();
    keep(T::eq(any(), any()));
}

pub fn value<T: Clone + Debug + Eq + Hash>() {
    equal::<T>();
    T::hash(any(), any::<&mut &mut dyn Hasher>());
}

pub fn ordered<T: Ord>() {
    keep((T::cmp(any(), any()), T::partial_cmp(any(), any())));
}

pub fn error<T: Error>() {
    display::<T>();
    keep(T::source(any()));
}

/// Takes an iterator for its type, which may have no name.
pub fn iterator<I: Iterator>(_: &I) {
    keep((I::next(any()), I::size_hint(any())));
}

pub fn exact_size<I: ExactSizeIterator>(iterator: &I) {
    self::iterator(iterator);
    keep(I::len(any()));
}
