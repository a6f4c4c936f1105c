//! The `conway` command. All of it is in the library, where the tests can reach it.

fn main() {
    conway::start();
}
