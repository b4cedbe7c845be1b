fn main() {
    termsift_app::jobs::parser::serve();
}
