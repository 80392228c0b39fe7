// Boost.Math at 50 digits. Each input line is: a function's name, x, its degrees of freedom, and values of nc.
// Each output line is the least time in seconds for all of those nc, and the last value.
#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <boost/math/distributions/non_central_f.hpp>
#include <boost/math/distributions/non_central_t.hpp>
#include <boost/multiprecision/cpp_bin_float.hpp>
#include <chrono>
#include <iostream>
#include <sstream>
#include <vector>

using Real = boost::multiprecision::cpp_bin_float_50;
using Clock = std::chrono::steady_clock;
namespace math = boost::math;

template <class Law>
Real value_of(const std::string& name, const Law& law, const Real& x) {
    return name.find("_sf") == std::string::npos ? cdf(law, x) : cdf(complement(law, x));
}

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream fields(line);
        std::string name;
        Real x, df1, df2, value;
        fields >> name >> x >> df1;
        const std::string law = name.substr(0, name.find('_'));
        if (law == "ncf") fields >> df2;
        std::vector<Real> ncs;
        for (std::string nc; fields >> nc;) ncs.emplace_back(nc);

        double least = 1e300;
        for (auto deadline = Clock::now() + std::chrono::milliseconds(300); Clock::now() < deadline;) {
            auto start = Clock::now();
            for (const Real& nc : ncs) {
                value = law == "ncx2" ? value_of(name, math::non_central_chi_squared_distribution<Real>(df1, nc), x)
                      : law == "ncf"  ? value_of(name, math::non_central_f_distribution<Real>(df1, df2, nc), x)
                                      : value_of(name, math::non_central_t_distribution<Real>(df1, nc), x);
            }
            least = std::min(least, std::chrono::duration<double>(Clock::now() - start).count());
        }
        std::cout << least << ' ' << value.str(50) << '\n';
    }
}
