//! Solving linear systems in the Laplacian of a connected, weighted graph, in time that grows with
//! its edges: conjugate gradients, preconditioned by the diagonal and a spanning tree.
//!
//! The diagonal alone serves a tournament in which everyone is near everyone. The tree makes a
//! ladder, in which each version meets only the one before, just as quick.

const MOST_STEPS: usize = 200;
/// Of the squared residual, relative to the first.
const TOLERANCE: f64 = 1e-8;

pub(super) struct Laplacian<'a> {
    edges: &'a [[usize; 2]],
    weights: Vec<f64>,
    /// The sum of each vertex's weights.
    pub(super) diagonal: Vec<f64>,
    tree: &'a [Branch],
    /// The diagonal of the preconditioner's LDL factorisation.
    pivots: Vec<f64>,
}

/// An edge of a spanning tree.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    parent: usize,
    child: usize,
    edge: usize,
}

/// A tree with vertex 0 as its root, parents first.
pub(super) fn spanning_tree(vertices: usize, edges: &[[usize; 2]]) -> Vec<Branch> {
    let mut around = vec![Vec::new(); vertices];
    for (edge, &[a, b]) in edges.iter().enumerate() {
        around[a].push(Branch { parent: a, child: b, edge });
        around[b].push(Branch { parent: b, child: a, edge });
    }
    let (mut tree, mut is_reached) = (Vec::<Branch>::new(), vec![false; vertices]);
    is_reached[0] = true;
    for visited in 0..vertices {
        let vertex = visited.checked_sub(1).map_or(0, |branch| tree[branch].child);
        let mut is_new = |branch: &&Branch| !std::mem::replace(&mut is_reached[branch.child], true);
        tree.extend(around[vertex].iter().filter(&mut is_new));
    }
    tree
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl<'a> Laplacian<'a> {
    pub(super) fn new(edges: &'a [[usize; 2]], weights: Vec<f64>, tree: &'a [Branch]) -> Self {
        let mut diagonal = vec![0.0; tree.len() + 1];
        for (ends, weight) in edges.iter().zip(&weights) {
            ends.iter().for_each(|&end| diagonal[end] += weight);
        }
        let mut pivots = diagonal.clone();
        // Tied down at the root, or the preconditioner of a tree would be as singular as the system.
        pivots[0] *= 2.0;
        for branch in tree.iter().rev() {
            pivots[branch.parent] -= weights[branch.edge].powi(2) / pivots[branch.child];
        }
        Self { edges, weights, diagonal, tree, pivots }
    }

    /// Sums a flow along each edge into its two ends. `flow` gets the edge's number, ends and weight.
    pub(super) fn divergence(
        &self,
        mut flow: impl FnMut(usize, [usize; 2], f64) -> f64,
    ) -> Vec<f64> {
        let mut sums = vec![0.0; self.diagonal.len()];
        for (edge, (&[a, b], &weight)) in self.edges.iter().zip(&self.weights).enumerate() {
            let flow = flow(edge, [a, b], weight);
            sums[a] += flow;
            sums[b] -= flow;
        }
        sums
    }

    pub(super) fn times(&self, x: &[f64]) -> Vec<f64> {
        self.divergence(|_, [a, b], weight| weight * (x[a] - x[b]))
    }

    fn precondition(&self, residual: &[f64]) -> Vec<f64> {
        let mut x = residual.to_vec();
        for &Branch { parent, child, edge } in self.tree.iter().rev() {
            x[parent] += self.weights[edge] * x[child] / self.pivots[child];
        }
        x[0] /= self.pivots[0];
        for &Branch { parent, child, edge } in self.tree {
            x[child] = (x[child] + self.weights[edge] * x[parent]) / self.pivots[child];
        }
        x
    }

    /// The solution with a mean of zero. The right side must sum to zero.
    pub(super) fn solve(&self, mut residual: Vec<f64>) -> Vec<f64> {
        let centre = |x: &mut [f64]| {
            let mean = x.iter().sum::<f64>() / x.len() as f64;
            x.iter_mut().for_each(|x| *x -= mean);
        };
        // Rounding leaves a part that no solution can explain.
        centre(&mut residual);
        let (mut x, mut direction) = (vec![0.0; residual.len()], self.precondition(&residual));
        let mut size = dot(&residual, &direction);
        let enough = size * TOLERANCE;
        for _ in 0..MOST_STEPS {
            let image = self.times(&direction);
            let curvature = dot(&direction, &image);
            if size <= enough || curvature <= 0.0 {
                break;
            }
            x.iter_mut().zip(&direction).for_each(|(x, way)| *x += size / curvature * way);
            residual.iter_mut().zip(&image).for_each(|(left, way)| *left -= size / curvature * way);
            let steepest = self.precondition(&residual);
            let earlier = std::mem::replace(&mut size, dot(&residual, &steepest));
            direction
                .iter_mut()
                .zip(steepest)
                .for_each(|(way, new)| *way = new + size / earlier * *way);
        }
        centre(&mut x);
        x
    }
}
