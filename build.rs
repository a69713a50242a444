fn main() {
    // `include_dir!` cannot tell Cargo that a file was added to a folder that it embeds.
    println!("cargo::rerun-if-changed=sections");
    println!("cargo::rerun-if-changed=assets");
}
