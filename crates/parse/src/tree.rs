//! Checks that heads form trees.

/// Each token's number of steps from the root, or the index of a token on a cycle.
/// Heads count from 1, are 0 for a root, and lie within the sentence.
pub(crate) fn depths(heads: &[usize]) -> Result<Vec<usize>, usize> {
    let mut depths = vec![0; heads.len() + 1];
    let mut path = Vec::new();
    for mut position in 1..=heads.len() {
        while position != 0 && depths[position] == 0 {
            if path.len() == heads.len() {
                return Err(position - 1);
            }
            path.push(position);
            position = heads[position - 1];
        }
        while let Some(child) = path.pop() {
            depths[child] = depths[heads[child - 1]] + 1;
        }
    }
    Ok(depths.split_off(1))
}
