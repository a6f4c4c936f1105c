//! The addresses that the web page has had since it last opened a link. A reload at one of them is a
//! return to the user's work, and any other address is a link to open on top of it.
//!
//! The latest alone would not do. A slow server may answer a reload after the address has changed again.

use crate::formats::address::Address;

#[derive(Default)]
pub struct Addresses {
    /// An address can be long, so this has a checksum of each, with a space after it.
    pub checksums: String,
}

impl Addresses {
    pub fn has(&self, address: &Address) -> bool {
        let wanted = checksum(address);
        self.checksums.split(' ').any(|checksum| checksum == wanted)
    }

    pub fn add(&mut self, address: &Address) {
        if !self.has(address) {
            self.checksums += &checksum(address);
            self.checksums += " ";
        }
    }
}

/// This is the FNV-1a hash. Rust's own hash may change between its versions, and so between ours. The
/// sum in `formats/kept` finds damage, but is too simple to tell many similar addresses apart.
fn checksum(address: &Address) -> String {
    let mut sum: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in format!("{}#{}#{}", address.query, address.fragment, address.is_cut).bytes() {
        sum = (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    sum.to_string()
}
