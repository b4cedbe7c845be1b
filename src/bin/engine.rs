fn main() {
    termsift_app::engine::serve();
}
