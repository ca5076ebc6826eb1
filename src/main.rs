//! The `cube` program.

fn main() -> std::process::ExitCode {
    cube::main()
}
