fn main() -> std::process::ExitCode {
    dice_maze::cli::main()
}
