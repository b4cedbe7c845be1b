fn main() {
    termsift_app::rpc::Routes::serve(termsift_app::jobs::office::routes);
}
