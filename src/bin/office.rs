fn main() {
    termsift_app::jobs::office::serve();
}
